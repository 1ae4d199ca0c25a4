// Made by scripts/page.py. Don't edit it. It holds Preact (MIT licence) and htm (Apache 2.0): see vendor/.
var pe,g,nt,K,st,qe,on,le={},ot=[],rn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i;function L(e,t){for(var n in t)e[n]=t[n];return e}function rt(e){var t=e.parentNode;t&&t.removeChild(e)}function at(e,t,n){var s,r,o,l={};for(o in t)o=="key"?s=t[o]:o=="ref"?r=t[o]:l[o]=t[o];if(arguments.length>2&&(l.children=arguments.length>3?pe.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(o in e.defaultProps)l[o]===void 0&&(l[o]=e.defaultProps[o]);return re(e,l,s,r,null)}function re(e,t,n,s,r){var o={type:e,props:t,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__d:void 0,__c:null,__h:null,constructor:void 0,__v:r??++nt};return g.vnode!=null&&g.vnode(o),o}function de(e){return e.children}function ae(e,t){this.props=e,this.context=t}function q(e,t){if(t==null)return e.__?q(e.__,e.__.__k.indexOf(e)+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?q(e):null}function it(e){var t,n;if((e=e.__)!=null&&e.__c!=null){for(e.__e=e.__c.base=null,t=0;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null){e.__e=e.__c.base=n.__e;break}return it(e)}}function Ue(e){(!e.__d&&(e.__d=!0)&&K.push(e)&&!ce.__r++||qe!==g.debounceRendering)&&((qe=g.debounceRendering)||st)(ce)}function ce(){for(var e;ce.__r=K.length;)e=K.sort(function(t,n){return t.__v.__b-n.__v.__b}),K=[],e.some(function(t){var n,s,r,o,l,u;t.__d&&(l=(o=(n=t).__v).__e,(u=n.__P)&&(s=[],(r=L({},o)).__v=o.__v+1,Ee(u,o,r,n.__n,u.ownerSVGElement!==void 0,o.__h!=null?[l]:null,s,l??q(o),o.__h),pt(s,o),o.__e!=l&&it(o)))})}function lt(e,t,n,s,r,o,l,u,p,m){var i,h,f,d,$,_,b,k=s&&s.__k||ot,w=k.length;for(n.__k=[],i=0;i<t.length;i++)if((d=n.__k[i]=(d=t[i])==null||typeof d=="boolean"?null:typeof d=="string"||typeof d=="number"||typeof d=="bigint"?re(null,d,null,null,d):Array.isArray(d)?re(de,{children:d},null,null,null):d.__b>0?re(d.type,d.props,d.key,null,d.__v):d)!=null){if(d.__=n,d.__b=n.__b+1,(f=k[i])===null||f&&d.key==f.key&&d.type===f.type)k[i]=void 0;else for(h=0;h<w;h++){if((f=k[h])&&d.key==f.key&&d.type===f.type){k[h]=void 0;break}f=null}Ee(e,d,f=f||le,r,o,l,u,p,m),$=d.__e,(h=d.ref)&&f.ref!=h&&(b||(b=[]),f.ref&&b.push(f.ref,null,d),b.push(h,d.__c||$,d)),$!=null?(_==null&&(_=$),typeof d.type=="function"&&d.__k!=null&&d.__k===f.__k?d.__d=p=ct(d,p,e):p=ut(e,d,f,k,$,p),m||n.type!=="option"?typeof n.type=="function"&&(n.__d=p):e.value=""):p&&f.__e==p&&p.parentNode!=e&&(p=q(f))}for(n.__e=_,i=w;i--;)k[i]!=null&&(typeof n.type=="function"&&k[i].__e!=null&&k[i].__e==n.__d&&(n.__d=q(s,i+1)),mt(k[i],k[i]));if(b)for(i=0;i<b.length;i++)dt(b[i],b[++i],b[++i])}function ct(e,t,n){var s,r;for(s=0;s<e.__k.length;s++)(r=e.__k[s])&&(r.__=e,t=typeof r.type=="function"?ct(r,t,n):ut(n,r,r,e.__k,r.__e,t));return t}function ut(e,t,n,s,r,o){var l,u,p;if(t.__d!==void 0)l=t.__d,t.__d=void 0;else if(n==null||r!=o||r.parentNode==null)e:if(o==null||o.parentNode!==e)e.appendChild(r),l=null;else{for(u=o,p=0;(u=u.nextSibling)&&p<s.length;p+=2)if(u==r)break e;e.insertBefore(r,o),l=o}return l!==void 0?l:r.nextSibling}function Ve(e,t,n){t[0]==="-"?e.setProperty(t,n):e[t]=n==null?"":typeof n!="number"||rn.test(t)?n:n+"px"}function oe(e,t,n,s,r){var o;e:if(t==="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof s=="string"&&(e.style.cssText=s=""),s)for(t in s)n&&t in n||Ve(e.style,t,"");if(n)for(t in n)s&&n[t]===s[t]||Ve(e.style,t,n[t])}else if(t[0]==="o"&&t[1]==="n")o=t!==(t=t.replace(/Capture$/,"")),t=t.toLowerCase()in e?t.toLowerCase().slice(2):t.slice(2),e.l||(e.l={}),e.l[t+o]=n,n?s||e.addEventListener(t,o?je:Ge,o):e.removeEventListener(t,o?je:Ge,o);else if(t!=="dangerouslySetInnerHTML"){if(r)t=t.replace(/xlink[H:h]/,"h").replace(/sName$/,"s");else if(t!=="href"&&t!=="list"&&t!=="form"&&t!=="tabIndex"&&t!=="download"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n!=null&&(n!==!1||t[0]==="a"&&t[1]==="r")?e.setAttribute(t,n):e.removeAttribute(t))}}function Ge(e){this.l[e.type+!1](g.event?g.event(e):e)}function je(e){this.l[e.type+!0](g.event?g.event(e):e)}function Ee(e,t,n,s,r,o,l,u,p){var m,i,h,f,d,$,_,b,k,w,S,v=t.type;if(t.constructor!==void 0)return null;n.__h!=null&&(p=n.__h,u=t.__e=n.__e,t.__h=null,o=[u]),(m=g.__b)&&m(t);try{e:if(typeof v=="function"){if(b=t.props,k=(m=v.contextType)&&s[m.__c],w=m?k?k.props.value:m.__:s,n.__c?_=(i=t.__c=n.__c).__=i.__E:("prototype"in v&&v.prototype.render?t.__c=i=new v(b,w):(t.__c=i=new ae(b,w),i.constructor=v,i.render=ln),k&&k.sub(i),i.props=b,i.state||(i.state={}),i.context=w,i.__n=s,h=i.__d=!0,i.__h=[]),i.__s==null&&(i.__s=i.state),v.getDerivedStateFromProps!=null&&(i.__s==i.state&&(i.__s=L({},i.__s)),L(i.__s,v.getDerivedStateFromProps(b,i.__s))),f=i.props,d=i.state,h)v.getDerivedStateFromProps==null&&i.componentWillMount!=null&&i.componentWillMount(),i.componentDidMount!=null&&i.__h.push(i.componentDidMount);else{if(v.getDerivedStateFromProps==null&&b!==f&&i.componentWillReceiveProps!=null&&i.componentWillReceiveProps(b,w),!i.__e&&i.shouldComponentUpdate!=null&&i.shouldComponentUpdate(b,i.__s,w)===!1||t.__v===n.__v){i.props=b,i.state=i.__s,t.__v!==n.__v&&(i.__d=!1),i.__v=t,t.__e=n.__e,t.__k=n.__k,t.__k.forEach(function(z){z&&(z.__=t)}),i.__h.length&&l.push(i);break e}i.componentWillUpdate!=null&&i.componentWillUpdate(b,i.__s,w),i.componentDidUpdate!=null&&i.__h.push(function(){i.componentDidUpdate(f,d,$)})}i.context=w,i.props=b,i.state=i.__s,(m=g.__r)&&m(t),i.__d=!1,i.__v=t,i.__P=e,m=i.render(i.props,i.state,i.context),i.state=i.__s,i.getChildContext!=null&&(s=L(L({},s),i.getChildContext())),h||i.getSnapshotBeforeUpdate==null||($=i.getSnapshotBeforeUpdate(f,d)),S=m!=null&&m.type===de&&m.key==null?m.props.children:m,lt(e,Array.isArray(S)?S:[S],t,n,s,r,o,l,u,p),i.base=t.__e,t.__h=null,i.__h.length&&l.push(i),_&&(i.__E=i.__=null),i.__e=!1}else o==null&&t.__v===n.__v?(t.__k=n.__k,t.__e=n.__e):t.__e=an(n.__e,t,n,s,r,o,l,p);(m=g.diffed)&&m(t)}catch(z){t.__v=null,(p||o!=null)&&(t.__e=u,t.__h=!!p,o[o.indexOf(u)]=null),g.__e(z,t,n)}}function pt(e,t){g.__c&&g.__c(t,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(s){s.call(n)})}catch(s){g.__e(s,n.__v)}})}function an(e,t,n,s,r,o,l,u){var p,m,i,h=n.props,f=t.props,d=t.type,$=0;if(d==="svg"&&(r=!0),o!=null){for(;$<o.length;$++)if((p=o[$])&&(p===e||(d?p.localName==d:p.nodeType==3))){e=p,o[$]=null;break}}if(e==null){if(d===null)return document.createTextNode(f);e=r?document.createElementNS("http://www.w3.org/2000/svg",d):document.createElement(d,f.is&&f),o=null,u=!1}if(d===null)h===f||u&&e.data===f||(e.data=f);else{if(o=o&&pe.call(e.childNodes),m=(h=n.props||le).dangerouslySetInnerHTML,i=f.dangerouslySetInnerHTML,!u){if(o!=null)for(h={},$=0;$<e.attributes.length;$++)h[e.attributes[$].name]=e.attributes[$].value;(i||m)&&(i&&(m&&i.__html==m.__html||i.__html===e.innerHTML)||(e.innerHTML=i&&i.__html||""))}if((function(_,b,k,w,S){var v;for(v in k)v==="children"||v==="key"||v in b||oe(_,v,null,k[v],w);for(v in b)S&&typeof b[v]!="function"||v==="children"||v==="key"||v==="value"||v==="checked"||k[v]===b[v]||oe(_,v,b[v],k[v],w)})(e,f,h,r,u),i)t.__k=[];else if($=t.props.children,lt(e,Array.isArray($)?$:[$],t,n,s,r&&d!=="foreignObject",o,l,o?o[0]:n.__k&&q(n,0),u),o!=null)for($=o.length;$--;)o[$]!=null&&rt(o[$]);u||("value"in f&&($=f.value)!==void 0&&($!==e.value||d==="progress"&&!$)&&oe(e,"value",$,h.value,!1),"checked"in f&&($=f.checked)!==void 0&&$!==e.checked&&oe(e,"checked",$,h.checked,!1))}return e}function dt(e,t,n){try{typeof e=="function"?e(t):e.current=t}catch(s){g.__e(s,n)}}function mt(e,t,n){var s,r;if(g.unmount&&g.unmount(e),(s=e.ref)&&(s.current&&s.current!==e.__e||dt(s,null,t)),(s=e.__c)!=null){if(s.componentWillUnmount)try{s.componentWillUnmount()}catch(o){g.__e(o,t)}s.base=s.__P=null}if(s=e.__k)for(r=0;r<s.length;r++)s[r]&&mt(s[r],t,typeof e.type!="function");n||e.__e==null||rt(e.__e),e.__e=e.__d=void 0}function ln(e,t,n){return this.constructor(e,n)}function me(e,t,n){var s,r,o;g.__&&g.__(e,t),r=(s=typeof n=="function")?null:n&&n.__k||t.__k,o=[],Ee(t,e=(!s&&n||t).__k=at(de,null,[e]),r||le,le,t.ownerSVGElement!==void 0,!s&&n?[n]:r?null:t.firstChild?pe.call(t.childNodes):null,o,!s&&n?n:r?r.__e:t.firstChild,s),pt(o,e)}pe=ot.slice,g={__e:function(e,t){for(var n,s,r;t=t.__;)if((n=t.__c)&&!n.__)try{if((s=n.constructor)&&s.getDerivedStateFromError!=null&&(n.setState(s.getDerivedStateFromError(e)),r=n.__d),n.componentDidCatch!=null&&(n.componentDidCatch(e),r=n.__d),r)return n.__E=n}catch(o){e=o}throw e}},nt=0,ae.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!==this.state?this.__s:this.__s=L({},this.state),typeof e=="function"&&(e=e(L({},n),this.props)),e&&L(n,e),e!=null&&this.__v&&(t&&this.__h.push(t),Ue(this))},ae.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Ue(this))},ae.prototype.render=de,K=[],st=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,ce.__r=0,on=0;var Y,C,Je,ue=0,Ce=[],Ke=g.__b,Ye=g.__r,Qe=g.diffed,Xe=g.__c,Ze=g.unmount;function $e(e,t){g.__h&&g.__h(C,e,ue||t),ue=0;var n=C.__H||(C.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function T(e){return ue=1,cn($t,e)}function cn(e,t,n){var s=$e(Y++,2);return s.t=e,s.__c||(s.__=[n?n(t):$t(void 0,t),function(r){var o=s.t(s.__[0],r);s.__[0]!==o&&(s.__=[o,s.__[1]],s.__c.setState({}))}],s.__c=C),s.__}function Q(e,t){var n=$e(Y++,3);!g.__s&&Ae(n.__H,t)&&(n.__=e,n.__H=t,C.__H.__h.push(n))}function E(e,t){var n=$e(Y++,4);!g.__s&&Ae(n.__H,t)&&(n.__=e,n.__H=t,C.__h.push(n))}function O(e){return ue=5,un(function(){return{current:e}},[])}function un(e,t){var n=$e(Y++,7);return Ae(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function pn(){Ce.forEach(function(e){if(e.__P)try{e.__H.__h.forEach(ie),e.__H.__h.forEach(Te),e.__H.__h=[]}catch(t){e.__H.__h=[],g.__e(t,e.__v)}}),Ce=[]}g.__b=function(e){C=null,Ke&&Ke(e)},g.__r=function(e){Ye&&Ye(e),Y=0;var t=(C=e.__c).__H;t&&(t.__h.forEach(ie),t.__h.forEach(Te),t.__h=[])},g.diffed=function(e){Qe&&Qe(e);var t=e.__c;t&&t.__H&&t.__H.__h.length&&(Ce.push(t)!==1&&Je===g.requestAnimationFrame||((Je=g.requestAnimationFrame)||function(n){var s,r=function(){clearTimeout(o),et&&cancelAnimationFrame(s),setTimeout(n)},o=setTimeout(r,100);et&&(s=requestAnimationFrame(r))})(pn)),C=void 0},g.__c=function(e,t){t.some(function(n){try{n.__h.forEach(ie),n.__h=n.__h.filter(function(s){return!s.__||Te(s)})}catch(s){t.some(function(r){r.__h&&(r.__h=[])}),t=[],g.__e(s,n.__v)}}),Xe&&Xe(e,t)},g.unmount=function(e){Ze&&Ze(e);var t=e.__c;if(t&&t.__H)try{t.__H.__.forEach(ie)}catch(n){g.__e(n,t.__v)}};var et=typeof requestAnimationFrame=="function";function ie(e){var t=C;typeof e.__c=="function"&&e.__c(),C=t}function Te(e){var t=C;e.__c=e.__(),C=t}function Ae(e,t){return!e||e.length!==t.length||t.some(function(n,s){return n!==e[s]})}function $t(e,t){return typeof t=="function"?t(e):t}var ft=function(e,t,n,s){var r;t[0]=0;for(var o=1;o<t.length;o++){var l=t[o++],u=t[o]?(t[0]|=l?1:2,n[t[o++]]):t[++o];l===3?s[0]=u:l===4?s[1]=Object.assign(s[1]||{},u):l===5?(s[1]=s[1]||{})[t[++o]]=u:l===6?s[1][t[++o]]+=u+"":l?(r=e.apply(u,ft(e,u,n,["",null])),s.push(r),u[0]?t[0]|=2:(t[o-2]=0,t[o]=r)):s.push(u)}return s},tt=new Map,a=function(e){var t=tt.get(this);return t||(t=new Map,tt.set(this,t)),(t=ft(this,t.get(e)||(t.set(e,t=(function(n){for(var s,r,o=1,l="",u="",p=[0],m=function(f){o===1&&(f||(l=l.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?p.push(0,f,l):o===3&&(f||l)?(p.push(3,f,l),o=2):o===2&&l==="..."&&f?p.push(4,f,0):o===2&&l&&!f?p.push(5,0,!0,l):o>=5&&((l||!f&&o===5)&&(p.push(o,0,l,r),o=6),f&&(p.push(o,f,0,r),o=6)),l=""},i=0;i<n.length;i++){i&&(o===1&&m(),m(i));for(var h=0;h<n[i].length;h++)s=n[i][h],o===1?s==="<"?(m(),p=[p],o=3):l+=s:o===4?l==="--"&&s===">"?(o=1,l=""):l=s+l[0]:u?s===u?u="":l+=s:s==='"'||s==="'"?u=s:s===">"?(m(),o=1):o&&(s==="="?(o=5,r=l,l=""):s==="/"&&(o<5||n[i][h+1]===">")?(m(),o===3&&(p=p[0]),o=p,(p=p[0]).push(2,0,o),o=0):s===" "||s==="	"||s===`
`||s==="\r"?(m(),o=2):l+=s),o===3&&l==="!--"&&(o=4,p=p[0])}return m(),p})(e)),t),arguments,[])).length>1?t:t[0]}.bind(at);var A={faces:"cards",showsSuits:!0,groups:[]};function ht(e){A.faces=e?.style.faces??"cards",A.showsSuits=e?.rules.asks_for_cards??!0,A.groups=e?.groups??[]}function fe(e){let t=A.groups.find(({cards:n})=>n.includes(e));return t?.card_names[t.cards.indexOf(e)]??""}var dn="23456789TJQKA",mn="dog cat pig frog elephant duck cow rabbit lion monkey horse turtle butterfly".split(" "),I=({name:e,kind:t=""})=>a`<span class=${`art art-${e} ${t}`} aria-hidden="true" />`,U=()=>a`<${I} name="finger" kind="pointer" />`;function He({rank:e,isWhole:t}){if(e==="joker")return a`<${I} name="joker" />`;let n=dn.indexOf(e)+1;if(A.faces==="animals")return a`<${I} name=${mn[n-1]} />`;let s=n<=1?1:n<=4?2:n<=9?3:4;return a`<b class=${n===6||n===9?"numeral underlined":"numeral"}>${n}</b>
    ${t&&a`<span class="things" style=${{"--across":String(s)}}>${Array(n).fill(a`<${I} name="apple" />`)}</span>`}`}var $n=/\{(\w+)\}/g,fn=/[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;var V={language:"en",languages:["en"],is_right_to_left:!1,plurals:[],labels:{}};function he(e){let t=String(e);return t.includes("\u2068")?t:t&&(V.is_right_to_left||fn.test(t))?`\u2068${t}\u2069`:t}var _t=(e,t)=>e.replace($n,(n,s)=>he(t[s])),c=(e,t={})=>_t(V.labels[e]?.[0]??e,t);function H(e,t,n,s={}){let r=V.plurals[Math.min(n,100+n%100)];return _t(V.labels[e]?.[r]??(n===1?e:t),{count:n,...s})}var gt=e=>new Intl.ListFormat(V.language==="en"?"en-GB":V.language).format(e.map(he)),_e=e=>e.filter(Boolean).map(he).join(" \xB7 ");var hn=()=>[["rocket","#2456c9",c("Rocket")],["flower","#e2589b",c("Flower")],["ball","#f28a1e",c("Ball")],["car","#7ddff0",c("Car")],["rainbow","#8348d6",c("Rainbow")],["train","#b9e35a",c("Train")],["umbrella","#b8bcc4",c("Umbrella")],["moon","#222b55",c("Moon")],["boat","#8a5a36",c("Boat")],["balloon","#ffe95c",c("Balloon")]],bt=()=>document.documentElement.classList.contains("signs");function vt(e,t){return e.is_for_children||e.faces!=="cards"||bt()?e.badges.find(([s])=>s===t)?.[1]:void 0}function kt({badge:e}){let[t,n]=hn()[e];return a`<span class="avatar worn" style=${{background:n}} aria-hidden="true"><${I} name=${t} /></span>`}var _n={shield:"M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6zM9 12l2 2 4-4",warning:"M12 4l9 16H3zM12 10v4M12 17v.1",book:"M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5c-3-.5-6 0-8 1.5zv13.5",sliders:"M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",chat:"M4 5h16v11H10l-4 4v-4H4z",phone:"M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",bot:"M6 8h12a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zM12 8V4M9 12v2M15 12v2",lock:"M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",close:"M6 6l12 12M18 6L6 18",plus:"M12 5v14M5 12h14",back:"M15 5l-7 7 7 7",forward:"M9 5l7 7-7 7",first:"M18 5l-7 7 7 7M6 5v14",last:"M6 5l7 7-7 7M18 5v14",tick:"M5 13l4 4L19 7",pause:"M9 5v14M15 5v14",clock:"M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2",screen:"M4 5h16v11H4zM9 20h6M12 16v4",save:"M12 4v11M7 11l5 5 5-5M5 20h14",notes:"M5 4h14v16H5zM5 9.5h14M5 15h14M11 4v16",chart:"M4 4v16h16M7 15l4-5 3 3 5-7",arrow:"M4 12h15M13 6l6 6-6 6",play:"M8 5l11 7-11 7z",speaker:"M4 10h4l5-4v12l-5-4H4zM16 9c2 1.5 2 4.5 0 6M18.5 6.5c3.5 3 3.5 8 0 11",crown:"M4 18L3 7l5 4 4-6 4 6 5-4-1 11z"},y=(...e)=>e.filter(Boolean).join(" ");function M({name:e}){return a`<svg class=${`icon icon-${e}`} viewBox="0 0 24 24" aria-hidden="true"><path d=${_n[e]} /></svg>`}function ge({icon:e,label:t,onClick:n,kind:s}){return a`<button class=${y("tool",s)} aria-label=${t} onClick=${n}>
    <${M} name=${e} /><span>${t}</span>
  </button>`}function Re({person:e,name:t,team:n,hue:s,badge:r}){if(r!==void 0&&!n)return a`<${kt} badge=${r} />`;let o=e?.kind==="bot"&&!n?a`<${M} name="bot" />`:[...t][0].toUpperCase();return a`<span class=${y("avatar",n?`team-${n}`:s&&"tinted")}
    style=${s&&{"--hue":String(s)}} aria-hidden="true">${o}</span>`}function Le({team:e}){return a`<${Re} name=${e} team=${e} />`}function P({text:e}){return e.split(/((?:10|[2-9JQKA])[♥♦])/).map((t,n)=>n%2?a`<span class="red-text">${t}</span>`:t)}function be({kind:e,children:t}){let n=O();return E(()=>n.current.focus({preventScroll:!0}),[]),a`<h1 class=${e} ref=${n} tabindex="-1">${t}</h1>`}function G({title:e,onClose:t,kind:n,tool:s,children:r}){let o=O();return E(()=>{let[p,m]=[o.current,document.activeElement];return p.showModal(),p.querySelector(".quiet").focus(),()=>{p.close(),m?.focus()}},[]),a`<dialog ref=${o} class=${n} aria-label=${e} onCancel=${p=>{p.preventDefault(),t()}} onClick=${p=>p.target===o.current&&t()}>
    <div class="dialog-head">
      <h2>${e}</h2>
      ${s}
      <button class="quiet" aria-label=${c("Close")} onClick=${t}><${M} name="close" /></button>
    </div>
    <div class="dialog-body" tabindex="0">${r}</div>
  </dialog>`}function gn(e){let[t]=T(()=>matchMedia(e)),[n,s]=T(t.matches);return Q(()=>(t.onchange=()=>s(t.matches),()=>t.onchange=null),[]),n}function yt(e){let t=gn("(prefers-color-scheme: dark)");document.documentElement.dataset.theme=e==="auto"?t?"dark":"light":e}function ve({words:e}){return a`<span class="words" lang="en" dir="ltr">${e.map(t=>a`<b>${t}</b> `)}</span>`}function wt({rules:e,onClose:t}){return a`<${G} title=${c("How to play {game}",{game:e.title})} onClose=${t}>
    <ol class="basics">${e.basics.map(n=>a`<li>${n}</li>`)}</ol>
    <h3>${c("At this table")}</h3>
    <dl class="facts">${e.options.map(([n,s])=>a`<dt>${n}</dt><dd>${s}</dd>`)}</dl>
  <//>`}function xt({game:e}){return a`<h3>${c("Players and their keys")}</h3>
    <dl class="facts keys">
      ${e.people.map(({name:t,fingerprint:n,role:s})=>a`<dt><bdi>${t}</bdi></dt><dd><code>${n}</code> ${s&&a`<small>${s}</small>`}</dd>`)}
    </dl>
    ${e.disclosures.map(t=>a`<p>${t}</p>`)}`}function St({checks:e}){return a`<h3>${c("Checked again afterwards")}</h3>
    <ul class="basics">${e.map(t=>a`<li>${t}</li>`)}</ul>`}var X=e=>e==="opened"||e==="proved";function Z({findings:e}){return a`<p class=${`verdict ${e.verdict}`}>
    <${M} name=${X(e.verdict)?"shield":"warning"} /><span>${[...e.reasons,e.verdict_words].join(" ")}</span>
  </p>`}function Mt({placings:e}){return a`<ol class="placings">
    ${e.map(t=>a`<li class=${y(t.has_won&&"won")}>
        ${t.has_won&&a`<${M} name="crown" />`}<span>${t.name}</span><b>${t.score}</b>
      </li>`)}
  </ol>`}var Ct=e=>H("{count} card","{count} cards",e),Tt=(e,t)=>t==="pair"?H("{count} pair","{count} pairs",e):H("{count} book","{count} books",e);var D=e=>c("Team {letter}",{letter:e});var ke=e=>({opened:c("Verdict: opened"),proved:c("Verdict: proved"),incomplete:c("Verdict: incomplete"),cheated:c("Verdict: cheated")})[e]??c("Verdict: damaged");var Et="";function j({warnings:e=[]}){return e.map(t=>a`<p class="banner"><${M} name="warning" /><span>${t}</span></p>`)}function bn({seat:e}){let{substitute:t}=e;return a`<li class=${y(e.has_won&&"won")}>
    <span class="names">
      <span>
        <bdi>${e.name}</bdi>
        ${e.has_won&&a` <${M} name="crown" /><span class="unseen">, ${c("a winner")}</span>`}
        ${e.note&&a` <small>${e.note}</small>`}
      </span>
      <small><code>${e.fingerprint}</code></small>
      ${t&&a`<small>${c("then {name}, {role}",{name:t.name,role:t.role})} <code>${t.fingerprint}</code></small>`}
    </span>
    <b>${e.score}</b>
  </li>`}function At({files:e,linkTo:t}){let n=(s,r)=>{let o=()=>{Et=r};return a`<a class="button" href=${r} aria-label=${c("Replay {file}",{file:s.name})} onClick=${o}>${c("Replay")}</a>`};return a`<ul class="files">
    ${e.map(s=>a`<li key=${s.number}>
        <${M} name=${X(s.verdict)?"shield":"warning"} />
        <span class="names"><b><bdi>${s.name}</bdi></b><small>${ke(s.verdict)}. ${s.words}</small></span>
        ${t&&n(s,t(s.number))}
      </li>`)}
  </ul>`}function vn({game:e,linkTo:t}){return a`<section class="panel ruling">
    <div>
      <h2>${e.headline}</h2>
      ${e.house_rules.length>0&&a`<small>${c("House rules: {rules}",{rules:e.house_rules.join("; ")})}</small>`}
    </div>
    <ol class="placings">${e.seats.map(n=>a`<${bn} seat=${n} />`)}</ol>
    ${e.reasons.map(n=>a`<p>${n}</p>`)}
    <${j} warnings=${e.warnings} />
    ${e.words.map(n=>a`<p><small>${c("Table words")}</small> <${ve} words=${n} /></p>`)}
    <h3>${H("From {count} record","From {count} records",e.files.length)}</h3>
    <${At} files=${e.files} linkTo=${t} />
  </section>`}function Ht({rulings:e,linkTo:t,children:n}){let{games:s,damaged:r,faults:o}=e;return E(()=>{document.title=`${c("Rulings")} \xB7 p2pfish`,[...document.querySelectorAll(".files a")].find(u=>u.getAttribute("href")===Et)?.focus()},[]),a`<div class="rulings">
    <header class="bar">
      <${be} kind="brand">${s.length?H("Rulings on {count} game","Rulings on {count} games",s.length):c("No rulings")}<//>
      ${n&&a`<nav aria-label=${c("Rulings")}>${n}</nav>`}
    </header>
    <main>
      <${j} warnings=${o} />
      ${s.map(l=>a`<${vn} game=${l} linkTo=${t} />`)}
      ${r.length>0&&a`<section class="panel"><h2>${c("In no ruling")}</h2><${At} files=${r} /></section>`}
    </main>
  </div>`}function Rt({href:e}){return a`<a class="button tool" href=${e} aria-label=${c("Back")}><${M} name="back" /><span>${c("Back")}</span></a>`}var kn={C:"M10 .6a4.5 4.5 0 0 0-3.9 6.7A4.5 4.5 0 1 0 9.2 13.6c-.2 2.6-1 4.4-2.7 5.8h7c-1.7-1.4-2.5-3.2-2.7-5.8a4.5 4.5 0 1 0 3.1-6.3A4.5 4.5 0 0 0 10 .6z",D:"M10 0c2.2 3.6 4.8 6.9 8 10-3.2 3.1-5.8 6.4-8 10-2.2-3.6-4.8-6.9-8-10 3.2-3.1 5.8-6.4 8-10z",H:"M10 19.4C7.5 15 .8 11.3.8 6.1A4.8 4.8 0 0 1 10 4.3a4.8 4.8 0 0 1 9.2 1.8c0 5.2-6.7 8.9-9.2 13.3z",S:"M10 .2C7.6 4.3 1.2 7.5 1.2 12a4.2 4.2 0 0 0 8 1.9c-.2 2.5-1 4.2-2.7 5.6h7c-1.7-1.4-2.5-3.1-2.7-5.6a4.2 4.2 0 0 0 8-1.9c0-4.5-6.4-7.7-8.8-11.8z"},yn="M10 1l2.7 6 6.5.7-4.9 4.4 1.4 6.4L10 15.2l-5.7 3.3 1.4-6.4L.8 7.7 7.3 7z",ee=e=>[[36,e],[64,e]],ye=[...ee(26),...ee(114)],Pe=[...ye,...ee(70)],Lt=[...ye,...ee(56),...ee(84)],wn={2:[[50,26],[50,114]],3:[[50,26],[50,70],[50,114]],4:ye,5:[...ye,[50,70]],6:Pe,7:[...Pe,[50,48]],8:[...Pe,[50,48],[50,92]],9:[...Lt,[50,70]],T:[...Lt,[50,41],[50,99]]},F=e=>e==="RJ"||e==="BJ",we=e=>e==="RJ"||"DH".includes(e[1])?"red":"black",te=e=>e==="T"?"10":e,Ne=e=>F(e)?yn:kn[e[1]];function J({code:e,x:t,y:n,size:s,turn:r=0,kind:o}){let l=`translate(${t} ${n}) rotate(${r}) scale(${s/20}) translate(-10 -10)`;return a`<path class=${`${o??""} ${e==="RJ"?"hollow":""}`} d=${Ne(e)} transform=${l} />`}function Pt({code:e}){return F(e)?a`<g class="index">
      <${J} code=${e} x=${13} y=${15} size=${18} />
      ${[..."JOKER"].map((t,n)=>a`<text class="small" x="13" y=${37+12*n}>${t}</text>`)}
    </g>`:a`<g class="index">
    <text class=${e[0]==="T"?"ten":""} x="13" y="25">${te(e[0])}</text>
    <${J} code=${e} x=${13} y=${38} size=${16} />
  </g>`}function Nt({code:e,shape:t}){return a`<span class=${`${t} pictured ${we(e)}`} data-card=${e} role="img" aria-label=${fe(e)}>
    <${He} rank=${F(e)?"joker":e[0]} isWhole=${t==="card"} />
    ${A.showsSuits&&!F(e)&&a`<svg class="suit" viewBox="0 0 20 20"><path d=${Ne(e)} /></svg>`}
  </span>`}function B({code:e}){if(!e)return a`<span class="card back" />`;if(A.faces!=="cards")return a`<${Nt} code=${e} shape="card" />`;let t=F(e)||"JQK".includes(e[0]),n=wn[e[0]]??[];return a`<span class=${`card ${we(e)}`} data-card=${e} role="img"
    aria-label=${fe(e)}>
    ${t&&a`<span class=${`picture picture-${e}`} />`}
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <${Pt} code=${e} />
      <g class="detail">
        <g transform="rotate(180 50 70)"><${Pt} code=${e} /></g>
        ${e[0]==="A"&&a`<${J} code=${e} x=${50} y=${70} size=${48} />`}
        ${n.map(([s,r])=>a`<${J} code=${e} x=${s} y=${r} size=${n.length>8?17:20} turn=${r>70?180:0} />`)}
      </g>
      ${!t&&a`<${J} kind="bold" code=${e} x=${63} y=${98} size=${52} />`}
    </svg>
  </span>`}function N({code:e}){return A.faces!=="cards"?a`<${Nt} code=${e} shape="chip" />`:a`<span class=${`chip ${we(e)}`} data-card=${e} role="img" aria-label=${fe(e)}>
    ${F(e)?e[0]:te(e[0])}
    <svg viewBox="0 0 20 20" aria-hidden="true"><${J} code=${e} x=${10} y=${10} size=${20} /></svg>
  </span>`}var xn=e=>e==="joker"?"\u2605":te(e);function Ot({rank:e}){return A.faces!=="cards"?a`<span class="chip pictured black"><${He} rank=${e} /></span>`:a`<span class="chip black">${xn(e)}</span>`}function It({cards:e}){let[t,n]=[e[0],e[e.length-1]],s=F(n)?t[0]:`${te(t[0])}\u2013${te(n[0])}`;return a`<span class=${`set-label ${we(n)}`} aria-hidden="true">
    ${s}<svg viewBox="0 0 20 20"><path d=${Ne(n)} /></svg>
  </span>`}var Sn=4,Oe=(e,t)=>e.teams&&e.rules.teams?.[e.teams[t]];function Ie(e,t){let n=e.hands[t]??[];return[...n,...Array(Math.max(e.counts[t]-n.length,0)).fill(null)]}function W({game:e,board:t,seat:n}){let s=t.names[n];return a`<${Re} name=${s} team=${Oe(e,n)} hue=${160+63*n} badge=${vt(e.style,s)} />`}function Dt({game:e,board:t,seat:n,view:s,near:r}){let[o,l,u]=[t.names[n],t.counts[n],Oe(e,n)],p=e.people.find(S=>S.name===o),[m,i]=[t.gone.includes(n),n===s.turn],h=s.target?.(n),f=m?c("gone"):s.trouble?.(o),[d,$]=[p?.run_by,u&&D(u)],_=d&&(p?.kind==="bot"?c("{owner}'s bot",{owner:d}):c("{owner}'s guest",{owner:d})),b=n===s.you?_e([c("you"),$]):_||$,k=u&&u===Oe(e,r??1),w=y("seat",n===r&&"near",k&&"ally",i&&"on-turn",n===s.asked&&"asked",m&&"gone");return a`<div class=${w} role="group" aria-label=${[o,$,i&&c("on turn")].filter(Boolean).join(", ")}>
    <${W} ...${{game:e,board:t,seat:n}} />
    <b class="name" title=${o}><bdi>${o}</bdi></b>
    <small class=${f?"trouble":"about"}>${f||b}</small>
    <div class="holding" data-place=${n===r?null:`seat-${n}`}>
      ${n!==r&&a`<span class="backs">${Array(Math.min(l,Sn)).fill(a`<i />`)}</span>`}
      <span class="tally">${Ct(l)}</span>
      ${!u&&a`<span class="tally score" data-place=${`books-${n}`}>${Tt(t.scores[n],e.rules.point)}</span>`}
    </div>
    ${!u&&a`<span class="books">${t.books[n].map(S=>a`<${Ot} rank=${S[0][0]} />`)}</span>`}
    ${n!==r&&s.isOpen?.(n)&&a`<div class="open-hand" data-hand=${`seat-${n}`}>
      ${Ie(t,n).map(S=>S?a`<${N} key=${S} code=${S} />`:a`<span class="chip unknown">?</span>`)}
    </div>`}
    ${h&&a`<button class=${y("target",h.isReady&&"ready",h.isHelped&&"helped")} aria-label=${h.label}
        aria-pressed=${String(h.isPicked)} onClick=${h.pick}>${h.isHelped&&a`<${U} />`}</button>`}
  </div>`}var De=()=>({y:["\u25CF",c("must")],m:["?",c("may")],n:["",c("can't")]}),Ft=({letter:e})=>a`<span class=${`mark ${e}`}><span aria-hidden="true">${De()[e][0]}</span></span>`;function Mn({game:e,board:t,notebook:n,owner:s}){let r=Object.entries(n).map(([u,p])=>({group:e.groups[Number(u)],rows:p.split(" ")})),o=({rows:u})=>u.filter(p=>p[s]==="y").length,l=(u,p)=>a`<tr>
    <th scope="row">${u}</th>
    ${[...p].map(m=>a`<td><${Ft} letter=${m} /><span class="unseen">${De()[m][1]}</span></td>`)}
  </tr>`;return a`<p class="legend">
      ${Object.entries(De()).map(([u,[,p]])=>a`<span><${Ft} letter=${u} />${p}</span>`)}
      <small>${c("In a row such as \u201C{group}\u201D, it means at least one of them.",{group:r[0]?.group.name})}</small>
    </p>
    <table class="notebook">
      <thead><tr>
        <td />
        ${t.names.map((u,p)=>a`<th scope="col"><${W} ...${{game:e,board:t,seat:p}} /><bdi>${u}</bdi></th>`)}
        ${!e.teams&&a`<th scope="col">${c("Pond")}</th>`}
      </tr></thead>
      ${r.sort((u,p)=>o(p)-o(u)).map(({group:u,rows:[p,...m]})=>a`<tbody key=${u.name}>
            ${l(u.name,p)}
            ${m.map((i,h)=>l(a`<${N} code=${u.cards[h]} />`,i))}
          </tbody>`)}
    </table>`}function Bt({title:e=c("Notebook"),onClose:t,children:n,...s}){return a`<${G} title=${e} kind="notes" onClose=${t}>${n}<${Mn} ...${s} /><//>`}var Wt=220,Cn=45,Tn=300;function xe(e,t){let n=t&&document.querySelector(`[data-hand="${e}"] [data-card="${t}"]`),r=(n||document.querySelector(`[data-place="${e}"]`))?.getBoundingClientRect();return r?.width?{x:r.x+r.width/2,y:r.y+r.height/2,own:n}:null}function En(e,t,n,s){let r=document.body.appendChild(document.createElement("div"));r.className="flier",r.setAttribute("aria-hidden","true"),me(a`<${B} code=${e} />`,r);let o=({x:u,y:p})=>({transform:`translate(${u}px, ${p}px) translate(-50%, -50%)`}),l=r.animate([o(t),o(n)],{duration:Wt,delay:s,easing:"ease-out",fill:"both"});l.onfinish=l.oncancel=()=>r.remove(),n.own?.animate([{opacity:0},{opacity:0}],Wt+s)}function Fe(e,t=n=>!0){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=e.flatMap(s=>s.cards.filter(r=>!xe(s.goal,r)?.own).map((r,o)=>{let l=s.private_to===null||t(s.private_to)?r:null,u=Math.min(o*Cn,Tn);return{card:l,flight:s,delay:u,from:xe(s.source,l)}}));requestAnimationFrame(()=>{for(let{card:s,flight:r,delay:o,from:l}of n){let u=l??xe(r.source),p=xe(r.goal,s);u&&p&&En(s,u,p,o)}})}var eo=Promise.resolve();function Be(e){let t=e.length-1;for(;t>0&&!e[t].starts;)t--;return e.slice(Math.max(t,0))}function zt({shown:e}){let t=([n,s,r])=>a`<span class=${y(s!==r&&"misnamed")}>
    <${N} code=${n} /><b>${s}</b>${s!==r&&a`<s><span class="unseen">${c("not")} </span>${r}</s>`}
  </span>`;return a`<div class="declaration"><p>${e.gist}</p><div class="shown">${e.cards.map(t)}</div></div>`}var[qt,wo]=["pond","go-fish"];var[Gt,An,Hn]=[44,7,4],[Ut,Rn]=[22,72],[Vt,Ln]=[1.4,.46],Pn=.85;function Nn(e,t){let n=new Map;for(let[s,r]of t.entries()){let o=e.groups.find(l=>r&&l.cards.includes(r))?.name??Math.floor(s/6);n.set(o,[...n.get(o)??[],r])}return[...n]}function On(e,t,n){let[s,r]=[0,0];for(let o of e){let l=Math.max(t*(1+Ln*(o-1)),Gt);if(l>n-1)return Number.POSITIVE_INFINITY;l>r&&([s,r]=[s+1,n-1]),r-=l+An}return s}function In(e,t){let n={width:Ut,worth:0};for(let s=Ut;s*Vt<=t.height;s++){let r=On(e,s,t.width),[o,l]=[r*(Math.max(s*Vt,Gt)+Hn),s*Pn**r];o<=t.height&&l>n.worth&&(n={width:s,worth:l})}return n.width}function jt({game:e,board:t,seat:n,view:s}){let r=O(null),[o,l]=T({width:0,height:0});E(()=>{let d=r.current,$=()=>l({width:d.clientWidth,height:d.clientHeight}),_=new ResizeObserver(()=>requestAnimationFrame($));return _.observe(d),$(),()=>_.disconnect()},[]);let u=!s.isOpen||s.isOpen(n),{chore:p}=s,m=p?p.hand.map(d=>[d,[d]]):Nn(e,u?Ie(t,n):Array(t.counts[n]).fill(null)),i=In(m.map(([,d])=>d.length),o),h=([d,$])=>{let _=$[0]?(p?.offer??s.group)?.($[0]):null,b=$.map((k,w)=>a`<${B} key=${k??w} code=${k} />`);return a`<li key=${d} class=${y(_?.isPicked&&"picked",_?.mark)}>
      ${_?a`<button aria-pressed=${String(_.isPicked)} onClick=${_.pick}>${b}</button>`:a`<span>${b}</span>`}
      ${_?.mark&&a`<${U} />`}
    </li>`},f=n===s.you?c("Your hand"):c("{name}'s hand",{name:t.names[n]});return a`<div class="hand-space" ref=${r} data-place=${`seat-${n}`} data-hand=${`seat-${n}`}>
    <ul class=${y("hand",i<Rn&&"bold-cards")} aria-label=${f}
      style=${{"--card":`${i}px`}}>${m.map(h)}</ul>
  </div>`}function Dn({board:e,view:t}){let n=t.chore?.kind==="draw"&&t.chore.offer(qt);return a`<div class="stock pond">
    <span class=${y("pile",!e.pond&&"dry")} data-place="pond">
      ${Array(Math.min(Math.ceil(e.pond/8),4)).fill(a`<${B} />`)}
      ${n&&a`<button class=${y("target ready",n.mark)} aria-label=${c("Draw a card")} onClick=${n.pick}><${U} /></button>`}
    </span>
    <span class="caption">${e.pond?H("Pond: {count} card","Pond: {count} cards",e.pond):c("The pond is dry")}</span>
    <span class="discards" data-place="discards">
      ${e.discards.length>0&&a`<span>${c("Discarded")}</span>`}
      ${e.discards.map(s=>a`<${N} code=${s} />`)}
    </span>
  </div>`}function Fn({game:e,board:t,you:n}){let[s,r]=[e.rules.teams??[],e.teams??[]],o=u=>a`<span class="side">
    <${Le} team=${u} />
    <span><span class="long">${D(u)} </span>${s[r[n]]===u&&c("(yours)")}</span>
    <b>${t.scores[r.indexOf(s.indexOf(u))]}</b>
  </span>`,l=(u,p)=>{let m=t.declared[p],i=m===void 0?c("in play"):m===null?c("nobody scored"):c("won by {team}",{team:D(s[m])});return a`<li class=${y("set",m!==void 0&&"taken")} data-place=${`set-${p}`}
      title=${`${u.name}: ${i}`}>
      <${It} cards=${u.cards} />
      <span class="unseen">${u.name}: ${i}</span>
      ${m===null&&a`<span class="avatar" aria-hidden="true"><${M} name="close" /></span>`}
      ${typeof m=="number"&&a`<${Le} team=${s[m]} />`}
    </li>`};return a`<div class="stock half-suits">
    <div class="sides" data-place="pond">${[...s].sort().map(o)}</div>
    <ul aria-label=${c("Half-suits")}>${e.groups.map(l)}</ul>
  </div>`}function Bn(e){let t=e.length<3?0:e.length<6?1:2,n=e.length-t;return{left:e.slice(0,t),top:e.slice(t,n),right:e.slice(n)}}function Jt({game:e,board:t,near:n,view:s,told:r,prompt:o,wants:l}){let u=t.names.length,p=Array.from({length:u},(h,f)=>((n??0)+f)%u).filter(h=>h!==n),m=h=>a`<${Dt} key=${h} ...${{game:e,board:t,view:s,near:n}} seat=${h} />`,i=[e.teams&&"with-teams",n===null&&"handless",l&&e.rules.asks_for_cards&&"by-card"];return a`<div class=${y("felt",`around-${p.length}`,...i)}>
    <div class="told">${r}</div>
    ${o}
    ${n!==null&&a`<${jt} ...${{game:e,board:t,view:s}} seat=${n} />`}
    ${l}
    <div class="company">
      <div class="others">
        ${Object.entries(Bn(p)).map(([h,f])=>a`<div class=${`zone ${h}`}>${f.map(m)}</div>`)}
      </div>
      ${e.teams?a`<${Fn} ...${{game:e,board:t}} you=${s.you} />`:a`<${Dn} ...${{board:t,view:s}} />`}
      ${n!==null&&m(n)}
    </div>
  </div>`}var[Se,We,Kt]=[600,160,6];function Wn({game:e,steps:t,course:n,go:s}){let r=Math.max(1,...n.lines.map(d=>d.reduce(($,_)=>Math.max($,Math.abs(_)),0))),o=e.teams?-r:0,l=d=>d/Math.max(t.length-1,1)*Se,u=d=>Kt+(r-d)/(r-o)*(We-2*Kt),p=(d,$)=>d.map((_,b)=>`${l(b)},${u($(_))}`).join(" "),m=e.rules.teams??[],i=d=>c("{team} by {count}",{team:D(d),count:r}),h=e.teams?[Math.max,Math.min].map((d,$)=>a`<polygon class=${`team-${m[$]}`}
          points=${`0,${u(0)} ${p(n.lines[0],_=>d(_,0))} ${Se},${u(0)}`} />`):n.lines.map((d,$)=>a`<polyline style=${{"--hue":String(160+63*$)}} points=${p(d,_=>_)} />`),f=d=>{let $=d.currentTarget.getBoundingClientRect();s(Math.round((d.clientX-$.left)/$.width*(t.length-1)))};return a`<figure class="course">
    <figcaption>${n.title}</figcaption>
    <small>${e.teams?i(m[0]):r}</small>
    <svg viewBox=${`0 0 ${Se} ${We}`} preserveAspectRatio="none" role="img" aria-label=${n.title} onClick=${f}>
      <line x1="0" x2=${Se} y1=${u(0)} y2=${u(0)} />
      ${t.map((d,$)=>!!d.notes?.length&&a`<line class="noted" x1=${l($)} x2=${l($)} y1="0" y2=${We} />`)}
      ${h}
    </svg>
    <small>${e.teams?i(m[1]):0}</small>
  </figure>`}function Yt({result:e,onNote:t,...n}){let{game:s,steps:r,go:o}=n,{board:l}=r[r.length-1],u=r.flatMap((m,i)=>(m.notes??[]).map(h=>({...h,at:i,seat:m.seat}))),p=(m,i)=>{let h=u.filter($=>$.seat===i),f=$=>({count:h.filter(_=>_.kind===$).length}),d=[c("Sure catches missed: {count}",f("missed")),s.teams&&c("Declared late: {count}",f("late")),s.teams&&c("Guessed: {count}",f("guessed"))];return a`<li key=${i}>
      <h3><${W} ...${{game:s,board:l,seat:i}} /><bdi>${m}</bdi></h3>
      <small>${r.some($=>$.known?.[i])?_e(d):c("The record doesn't show this hand.")}</small>
      ${h.map(({at:$,text:_})=>a`<button onClick=${()=>t($)}><small>${c("Step {step}",{step:$+1})}</small><span><${P} text=${_} /></span></button>`)}
    </li>`};return a`<section class="recap panel" aria-label=${c("Summary")}>
    <h2>${e}</h2>
    <${Wn} ...${n} />
    <button class="primary" onClick=${()=>o(0)}>${c("Step through the game")}</button>
    <p class="muted">${c("A move is judged by what its player could know.")}</p>
    <ul>${l.names.map(p)}</ul>
  </section>`}var ne=-1,Me=e=>e?.map(t=>a`<p><${P} text=${t} /></p>`);function zn({steps:e,at:t,go:n}){let s=O(null);return E(()=>{let r=s.current,o=r.children[t],l=o.offsetTop-r.scrollTop;(l<0||l+o.offsetHeight>r.clientHeight)&&(r.scrollTop=o.offsetTop-r.clientHeight/2),r.contains(document.activeElement)&&o.querySelector("button")?.focus({preventScroll:!0})},[t]),a`<ol class="scroller moves" ref=${s} aria-label=${c("Moves")}>
    ${e.map((r,o)=>a`<li class=${y(r.starts&&"starts",r.kind,r.notes?.length&&"overlooked")}>
        <button tabindex=${o===t?0:-1} aria-current=${o===t?"step":null} onClick=${()=>n(o)}>
          <small title=${c("Its round")}>${r.round}</small>
          <span><${P} text=${r.text} />${r.notes?.[0]&&a` <b>${r.notes[0].kind==="guessed"?c("A guess"):c("Missed chance")}</b>`}</span>
        </button>
      </li>`)}
  </ol>`}function qn({steps:e,at:t,viewer:n,onNotebook:s}){let r=e.filter((u,p)=>p<=t&&u.known).pop();if(!r)return null;let o=n===ne?r.seat??0:n,l=r.known?.[o];return a`<section class="proved review">
    <h2>${c("What {name} could have known",{name:r.board.names[o]})}</h2>
    <div class="scroller" role="group" aria-label=${c("What could be known")} tabindex="0">
      ${r.notes?.map(({text:u})=>a`<p class="overlooked"><b><${P} text=${u} /></b></p>`)}
      ${r.notebook&&o===r.seat&&a`<button onClick=${()=>s(r)}>${c("Notebook")}</button>`}
      ${Me(l)}
      ${!l?.length&&a`<p>${l?c("Nothing for certain about the other hands."):c("The record doesn't show this hand.")}</p>`}
    </div>
  </section>`}function Un({steps:e,at:t,go:n}){let s=e.length-1;E(()=>{let o=l=>{let u={ArrowLeft:t-1,ArrowRight:t+1,Home:0,End:s}[l.key],p=l.target instanceof Element&&l.target.closest("dialog, input, select");u===void 0||l.altKey||l.metaKey||p||(l.preventDefault(),n(u))};return addEventListener("keydown",o),()=>removeEventListener("keydown",o)});let r=(o,l,u)=>a`<button aria-label=${l} title=${l} data-repeats onClick=${()=>n(u)}><${M} name=${o} /></button>`;return a`<nav class="stepper" aria-label=${c("Steps")}>
    ${r("first",c("First step"),0)}${r("back",c("Previous step"),t-1)}
    <input type="range" aria-label=${c("Step")} min="0" max=${s} value=${t}
      onInput=${({target:o})=>n(Number(o.value))} />
    ${r("forward",c("Next step"),t+1)}${r("last",c("Last step"),s)}
  </nav>`}function Qt({replay:e,me:t,start:n,onStep:s,showsSummary:r}){let{game:o}=e,l=e.steps,[u,p]=T(Math.min(n,l.length-1)),[m,i]=T(ne),[h,f]=T(null),d=x=>m===ne||x===m,$=x=>{let R=Math.max(0,Math.min(x,l.length-1));R===u+1&&Fe(l[R].flights,d),p(R),s(R)},_=l[u],b=a`<div class=${y("exchange",_.kind==="cheat"&&"finding")} role="status">
    ${_.shown?a`<${zt} shown=${_.shown} />`:Me([_.text])}</div>`,k={isOpen:d,turn:Be(l.slice(0,u+1))[0].seat},w=e.unopened.map(x=>o.people[x].name),S=(x,R)=>x.kind==="cheat"&&a`<button onClick=${()=>$(R)}>${c("Go to {name}'s move, in round {round}",{name:_.board.names[x.seat??0],round:x.round})}</button>`,v=x=>{$(x),f(l[x])},z=m===ne?Math.max(l[0].board.names.indexOf(t),0):m;return a`<div class="stage">
      <main>${r?a`<${Yt} ...${{game:o,steps:l,go:$,onNote:v}} course=${e.course} result=${e.result} />`:a`<${Jt} ...${{game:o,told:b,view:k,near:z}} board=${_.board} />`}</main>
      <aside class="talk" aria-label=${c("The record")}>
        <section class="summary">
          <p><b>${e.result}</b></p>
          <${Z} findings=${e} />
          <${j} warnings=${e.warnings} />
          ${l.map(S)}
          <label class="field">
            <span>${c("Show")}</span>
            <select onChange=${({target:x})=>i(Number(x.value))}>
              <option value=${ne}>${c("all hands")}</option>
              ${l[0].board.names.map((x,R)=>a`<option value=${R}>${c("what {name} saw",{name:x})}</option>`)}
            </select>
          </label>
          ${w.length>0&&a`<small>${c("The record has only the cards of {names} that were shown in play.",{names:gt(w)})}</small>`}
        </section>
        <section class="proved">
          <h2>${c("Step {step} of {steps}, round {round}: what was proved",{step:u+1,steps:l.length,round:_.round})}</h2>
          <div class="scroller" role="group" aria-label=${c("What was proved")} tabindex="0">
            ${Me(_.proved)}
            ${!_.proved.length&&a`<p>${c("This step says nothing of hidden cards, so its signature is enough.")}</p>`}
          </div>
        </section>
        <${qn} ...${{steps:l,at:u,viewer:m}} onNotebook=${f} />
        <section class="log"><h2>${c("Moves, by round")} <small>${c("\u2190 and \u2192 step through them")}</small></h2>
          <${zn} ...${{steps:l,at:u,go:$}} /></section>
      </aside>
    </div>
    <${Un} ...${{steps:l,at:u,go:$}} />
    ${h&&a`<${Bt} title=${c("{name}'s notebook",{name:h.board.names[h.seat??0]})} game=${o} board=${h.board}
        notebook=${h.notebook} owner=${h.seat} onClose=${()=>f(null)}>
        <p><b>${c("As it stood before this move:")}</b> <${P} text=${h.text} /></p>
        ${Me(h.notes?.map(({text:x})=>x))}
      <//>`}`}function Xt({replay:e,me:t="",start:n=0,onStep:s=()=>{},children:r}){let[o,l]=T(""),[u,p]=T(n===0),{game:m}=e;ht(m);let i=$=>{p(!1),s($)},h=()=>l(""),f=m?c("{game} replay",{game:m.rules.title}):c("A damaged record");Q(()=>{document.title=`${f} \xB7 p2pfish`},[f]);let d=X(e.verdict);return a`<div class="game replay">
    <header class="bar crowded">
      <${be} kind="brand">${f}<//>
      <nav aria-label=${c("Replay")}>
        ${m&&a`<${ge} icon=${d?"shield":"warning"} kind=${d?"badge":"doubtful"}
          label=${c("Audit")} onClick=${()=>l("audit")} />`}
        ${e.steps?.length>0&&a`<${ge} icon="chart" label=${c("Summary")} onClick=${()=>p(!0)} />`}
        ${m&&a`<${ge} icon="book" label=${c("Rules")} onClick=${()=>l("rules")} />`}
        ${r}
      </nav>
    </header>
    ${e.steps?.length?a`<${Qt} ...${{replay:e,me:t,start:n,showsSummary:u}} onStep=${i} />`:a`<main class="notice-page"><div class="panel"><${Z} findings=${e} />
          <${j} warnings=${e.warnings} /><p>${c("There are no moves to show.")}</p></div></main>`}
    ${o==="rules"&&m&&a`<${wt} rules=${m.rules} onClose=${h} />`}
    ${o==="audit"&&m&&a`<${G} title=${ke(e.verdict)} onClose=${h}>
      <${Z} findings=${e} />
      <${Mt} placings=${e.placings} />
      <${St} checks=${e.checks} />
      ${m.words.length>0&&a`<h3>${c("Table words")}</h3><p><${ve} words=${m.words} /></p>`}
      <${xt} game=${m} />
    <//>`}
  </div>`}var Vn="button, a, summary, [type=radio], [type=checkbox]",se=document.documentElement,Zt=0;function en({target:e}){return se.classList.contains("shielded")&&e instanceof Element&&e.matches("body, dialog")}function Gn({target:e,detail:t,clientX:n,clientY:s}){let r=e instanceof Element&&e.closest(Vn);!r||!t||r.hasAttribute("data-repeats")||(se.style.setProperty("--clicked-x",`${n}px`),se.style.setProperty("--clicked-y",`${s}px`),se.classList.add("shielded"),clearTimeout(Zt),Zt=setTimeout(()=>se.classList.remove("shielded"),500))}function tn(){addEventListener("click",e=>en(e)?e.stopPropagation():Gn(e),!0),addEventListener("mousedown",e=>en(e)&&e.preventDefault(),!0)}var nn=e=>JSON.parse(document.getElementById(e)?.textContent??"null"),ze=nn("rulings");function jn(){yt("auto");let e=ze?/^#replay\/(\d+)$/.exec(location.hash)?.[1]:0,t=nn(`replay-${e}`);return t?a`<${Xt} key=${e} replay=${t}>${ze&&a`<${Rt} href="#" />`}<//>`:a`<${Ht} rulings=${ze} linkTo=${n=>`#replay/${n}`} />`}var sn=()=>me(a`<${jn} />`,document.getElementById("app"));tn();addEventListener("hashchange",sn);sn();
